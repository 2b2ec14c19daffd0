/** Every call to a worker carries all that it needs. This spares it building the same thing again. */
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
