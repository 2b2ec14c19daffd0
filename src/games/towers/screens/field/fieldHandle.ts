import type { Point } from '../../rules/field';
import type { View } from '../../art/canvas/view';

/** What TowersField offers to the controls. */
export interface FieldHandle {
  readonly view: View;
  /** The point of the field under a pointer, or null if the pointer is elsewhere. */
  locate(event: PointerEvent): Point | null;
  focus(): void;
}
