export const RUNS = Number(process.env.BENCH_RUNS ?? 5);

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

const median = (values) => percentile(values, 0.5);
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function repeat(times, work) {
  const results = [];
  for (let index = 0; index < times; index++) results.push(await work(index));
  return results;
}

/** The median of each figure that `work` returns, over the runs. */
export async function medians(work, usualRuns = RUNS) {
  const runs = await repeat(process.env.BENCH_RUNS ? RUNS : usualRuns, work);
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]));
}

/** Gives up, so that a benchmark always ends. */
export async function until(condition, patience = 120_000) {
  for (const began = Date.now(); !(await condition()); await sleep(10)) {
    if (Date.now() - began > patience) throw new Error(`Not done within ${patience / 1000} s.`);
  }
}

/** One row of a Markdown table. */
export function report(measure, figure, target = '', met = undefined) {
  console.log(`| ${measure} | ${figure} | ${target}${met === false ? ' (missed)' : ''} |`);
}
