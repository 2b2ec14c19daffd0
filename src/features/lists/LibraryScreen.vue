<script setup lang="ts">
import { ClipboardPaste, Plus, ScanLine, Users } from '@lucide/vue';
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { language } from '@/platform/i18n';
import { t } from '@/kit/lists/messages';
import AppButton from '@/ui/AppButton.vue';
import { chatText } from '@/kit/links/chatText';
import OpenLinkSheet from '@/kit/links/OpenLinkSheet.vue';
import { routeOfLink } from '@/kit/links/ownLinks';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import FileButton from '@/kit/lists/import/FileButton.vue';
import ImportSheet from '@/kit/lists/import/ImportSheet.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { AS_TYPED } from '@/ui/asTyped';
import { useDropAndPaste } from '@/kit/lists/import/useDropAndPaste';
import NameSheet from '@/kit/lists/NameSheet.vue';
import { saveNewList } from '@/kit/lists/saving';
import ListShelf from '@/kit/lists/shelf/ListShelf.vue';

const router = useRouter();
const sheet = shallowRef<'paste' | 'link' | 'name'>();
const pasted = shallowRef('');
const file = shallowRef<File>();
const isHovering = useDropAndPaste((content) => void take(content));

const open = (id: string): void => void router.push(`/lists/${id}`);

async function take(content: File | string): Promise<void> {
  const text = await chatText(content);
  const route = text.ok && routeOfLink(router, text.value);
  if (route) void router.push(route);
  else file.value = typeof content === 'string' ? new File([content], '') : content;
}

async function create(name: string): Promise<void> {
  const list = await saveNewList({ name, language: language.value, packed: '', hasOwnName: true });
  if (list) open(list.id);
}
</script>

<template>
  <ScreenFrame :title="t('title')" layout="page">
    <template #tools>
      <AppButton kind="quiet" :icon="Users" to="/class">{{ t('homework.class') }}</AppButton>
    </template>
    <div class="ways grid gap-s rounded" :class="{ hovering: isHovering }">
      <FileButton kind="primary" @pick="take" />
      <AppButton :icon="ClipboardPaste" @click="sheet = 'paste'">{{ t('bring.paste') }}</AppButton>
      <AppButton :icon="ScanLine" @click="sheet = 'link'">{{ t('bring.link') }}</AppButton>
      <AppButton :icon="Plus" @click="sheet = 'name'">{{ t('bring.new') }}</AppButton>
      <p class="faint">{{ isHovering ? t('bring.drop') : t('bring.kinds') }}</p>
    </div>
    <ListShelf @choose="open" />

    <AppSheet v-if="sheet === 'paste'" :title="t('bring.paste')" @close="sheet = undefined">
      <label class="grid gap-s">
        <span class="faint">{{ t('bring.pasteHint') }}</span>
        <textarea
          v-model="pasted"
          v-bind="AS_TYPED"
          class="field"
          rows="7"
          :placeholder="t('bring.pasteExample')"
        />
      </label>
      <template #actions>
        <AppButton kind="primary" :disabled="!pasted.trim()" @click="take(pasted)">
          {{ t('preview.title') }}
        </AppButton>
      </template>
    </AppSheet>
    <OpenLinkSheet v-if="sheet === 'link'" @close="sheet = undefined" />
    <NameSheet
      v-if="sheet === 'name'"
      :title="t('bring.new')"
      @named="create"
      @close="sheet = undefined"
    />
    <ImportSheet v-if="file" :file="file" @kept="open" @close="file = undefined" />
  </ScreenFrame>
</template>

<style scoped>
.ways {
  grid-template-columns: repeat(auto-fit, minmax(max(min(100%, 8.5rem), 40%), 1fr));
}

.ways > button {
  padding-inline: var(--space-s);
}

.hovering {
  outline: 3px dashed var(--blue);
  outline-offset: 6px;
  background: var(--highlight-wash);
}

.ways > p {
  grid-column: 1 / -1;
}

textarea {
  resize: vertical;
}
</style>
