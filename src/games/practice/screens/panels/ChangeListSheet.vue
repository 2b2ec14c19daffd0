<script setup lang="ts">
import { GraduationCap, Plus } from '@lucide/vue';
import { useRouter } from 'vue-router';
import ListShelf from '@/kit/lists/shelf/ListShelf.vue';
import RetireRow from '@/kit/progress/RetireRow.vue';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { t } from '../../messages';

defineProps<{ current: { id: string; name: string } }>();
const emit = defineEmits<{ choose: [listId: string]; course: []; close: [] }>();

const router = useRouter();
</script>

<template>
  <AppSheet :title="t('otherList')" wide @close="emit('close')">
    <div class="wrap-anywhere">
      <MenuRow :icon="Plus" @click="router.push('/lists')">{{ t('lead.add') }}</MenuRow>
      <MenuRow :icon="GraduationCap" @click="emit('course')">{{ t('lead.course') }}</MenuRow>
      <RetireRow :list="current" @click="emit('close')" />
    </div>
    <ListShelf :chosen="current.id" @choose="emit('choose', $event)" />
  </AppSheet>
</template>
