<script setup lang="ts">
import { computed } from 'vue';
import { LANGUAGE_NAMES, LANGUAGES } from '@/platform/i18n';
import { t } from './messages';
import { soundOn } from '@/platform/sound';
import { canVibrate, vibrationOn } from '@/platform/vibration';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { THEME_CHOICES, themeChoice } from '@/ui/theme';
import { languageChoice } from '../appearance';
import BackupSection from './BackupSection.vue';

const version = __APP_VERSION__;
const languages = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
const themes = computed(() =>
  THEME_CHOICES.map((value) => ({ value, label: t(`theme.${value}`) })),
);
</script>

<template>
  <ScreenFrame :title="t('title')" layout="page">
    <ChoiceGroup v-model="languageChoice" :label="t('language')" :choices="languages" />
    <ChoiceGroup v-model="themeChoice" :label="t('theme.label')" :choices="themes" />
    <div>
      <SwitchRow v-model="soundOn" :label="t('sound')" />
      <SwitchRow v-if="canVibrate" v-model="vibrationOn" :label="t('vibration')" />
    </div>
    <BackupSection />
    <p class="faint">{{ t('privacy') }}</p>
    <p class="faint">{{ t('version', { version }) }}</p>
    <a href="licences.txt" target="_blank">{{ t('licences') }}</a>
  </ScreenFrame>
</template>

<style scoped>
a {
  align-self: start;
  line-height: var(--target);
}
</style>
