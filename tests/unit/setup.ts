import fc from 'fast-check';

// Seeded, so that a failure repeats. SEED=… tries other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225) });

// Preferences listen for other tabs, and there are none here.
globalThis.addEventListener ??= () => {};
