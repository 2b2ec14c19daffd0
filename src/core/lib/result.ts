/** A refusal is a value, so that it keeps its shape on the way out of a worker. */
export type Result<Value, Reason> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Reason };

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

export const fail = <const Reason>(error: Reason): Result<never, Reason> => ({ ok: false, error });
