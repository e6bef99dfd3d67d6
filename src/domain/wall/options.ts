// Each screen has its own choices, in its address: one in a corridor need never go dark.

const WALL_PATH = '/screen';

/** The first three are how many minutes the screen stays dark. `clock` is 12 or 24. */
export const USUAL_OPTIONS = { prayer: 10, jumuah: 45, tarawih: 75, clock: 24 };
export type WallOptions = typeof USUAL_OPTIONS;

export const LONGEST_DARK = 180;

export const isMinutes = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= LONGEST_DARK;

/** Nobody is at a wall to read an error, so a value that makes no sense gives way to the usual one. */
export function readOptions(given: Partial<Record<string, string>>): WallOptions {
  const minutes = (name: keyof WallOptions): number =>
    isMinutes(given[name] ?? '') ? Number(given[name]) : USUAL_OPTIONS[name];
  return {
    prayer: minutes('prayer'),
    jumuah: minutes('jumuah'),
    tarawih: minutes('tarawih'),
    clock: given.clock === '12' ? 12 : 24,
  };
}

/** As short as it can be, since it is typed with a remote control. */
export function wallPath(options: WallOptions): string {
  const unusual = Object.entries(options).filter(([name, value]) => value !== USUAL_OPTIONS[name as keyof WallOptions]);
  return WALL_PATH + unusual.map(([name, value], index) => `${index ? '&' : '?'}${name}=${value}`).join('');
}
