<script setup lang="ts">
import { t } from '../../messages';
import { LONGEST_NAME } from '../../rules/link';
import { playerName } from '../setUp/options';
</script>

<template>
  <label>
    <span class="faint">{{ t('setUp.yourName') }}</span>
    <input
      v-model.trim="playerName"
      class="field"
      :maxlength="LONGEST_NAME"
      autocomplete="given-name"
      autocorrect="off"
    />
  </label>
</template>
