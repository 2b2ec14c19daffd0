import { refAutoReset, useEventListener } from '@vueuse/core';
import { computed, proxyRefs, shallowReactive, shallowRef, watch } from 'vue';
import { t } from '../../messages';
import { CUES, playCue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import { goldenHeld } from '../../rules/bells';
import type { Point, Side } from '../../rules/field';
import { FIRST_HAND, type Kind } from '../../rules/kinds';
import { snap, type TapRefusal } from '../../rules/spawning';
import type { Tap } from '../../rules/world';
import { voiceOf } from '../wording';
import type { LivePlay } from './useLivePlay';

const COMPLAINT_MS = 2000;

interface Aim {
  /** A drag from an icon keeps its kind, whatever the other thumb picks. */
  readonly icon?: Kind;
  readonly isPressed: boolean;
  /** The point is null while the pointer is off the field. */
  readonly point: Point | null;
}

/** Turns one person's pointers into orders. `locate` gives the point of the field under one. */
export function useControls(
  live: LivePlay,
  side: Side,
  locate: (event: PointerEvent) => Point | null,
) {
  const hand = live.playback.world.hands[side];
  const kind = shallowRef<Kind>(hand[0] ?? FIRST_HAND[0]);
  const cursor = shallowRef<Point | null>(null);
  /** For a moment, this says why the last tap did nothing. */
  const complaint = refAutoReset('', COMPLAINT_MS);
  const aims = shallowReactive(new Map<number, Aim>());

  /** Where each finger, the mouse or the keyboard's cursor would put a unit. */
  const ghosts = computed((): Tap[] => {
    const keyboard: Aim = { isPressed: false, point: cursor.value };
    return [...aims.values(), keyboard].flatMap(({ icon = kind.value, point }) => {
      const spot = live.isOpen && point && snap(live.playback.world, side, point);
      return spot && spot.ok ? [{ side, kind: icon, ...spot.value }] : [];
    });
  });

  function explain(refusal: TapRefusal | 'coolingDown', chosen: Kind): string {
    if (refusal === 'coolingDown') return t(`notReady.${chosen}`);
    return t(refusal === 'moat' ? 'moat' : `${voiceOf(live.playback.world)}.otherHalf`);
  }

  function sendTo(tap: Point, chosen = kind.value): void {
    if (!live.isOpen) return;
    const sent = live.send(side, chosen, tap);
    if (sent.ok) {
      complaint.value = '';
      return;
    }
    const text = explain(sent.error, chosen);
    complaint.value = text;
    announce(text);
    playCue(CUES.bad);
  }

  /** Starts to follow a pointer: from a kind's icon if one is given, or else on the field. */
  function press(event: PointerEvent, icon?: Kind): void {
    if (event.button !== 0) return;
    if (icon) kind.value = icon;
    cursor.value = null;
    aims.set(event.pointerId, { icon, isPressed: true, point: locate(event) });
  }

  useEventListener('pointermove', (event) => {
    const aim = aims.get(event.pointerId);
    const point = locate(event);
    if (aim || point) aims.set(event.pointerId, { isPressed: false, ...aim, point });
  });
  useEventListener('pointerup', (event) => {
    const aim = aims.get(event.pointerId);
    const point = locate(event);
    aims.delete(event.pointerId);
    if (aim?.isPressed && point) sendTo(point, aim.icon);
  });
  useEventListener('pointercancel', (event) => aims.delete(event.pointerId));
  watch(
    () => live.isOpen,
    () => {
      aims.clear();
      complaint.value = '';
    },
  );
  // The choice moves on to a golden unit, so that a child who only taps the field sends them all.
  watch(
    () => live.playback.world.bells?.held.join(),
    () => {
      const isGolden = (each: Kind): boolean => goldenHeld(live.playback.world, side, each) > 0;
      if (!isGolden(kind.value)) kind.value = hand.find(isGolden) ?? kind.value;
    },
    { immediate: true },
  );

  return proxyRefs({ side, hand, kind, ghosts, complaint, cursor, press, sendTo });
}

export type Controls = ReturnType<typeof useControls>;
