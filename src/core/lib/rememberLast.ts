/** Caches the latest result, so that a worker that is sent the same inputs builds nothing again. */
export function rememberLast<Inputs extends unknown[], Value>(
  build: (...inputs: Inputs) => Value,
): (...inputs: Inputs) => Value {
  let last: { inputs: Inputs; value: Value } | undefined;
  return (...inputs) => {
    if (!last?.inputs.every((input, place) => input === inputs[place]))
      last = { inputs, value: build(...inputs) };
    return last.value;
  };
}
