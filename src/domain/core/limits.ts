const MEGABYTE = 1024 * 1024;

/** Sizes in bytes, lengths in characters. The migrations repeat those that PocketBase itself enforces. */
export const LIMITS = {
  pictureBytes: 20 * MEGABYTE,
  pdfBytes: 50 * MEGABYTE,
  tableBytes: 5 * MEGABYTE,
  questions: 200,
  marks: 100,
  weeks: 52,
  dailyVerses: 366,
  moons: 600,
  name: 100,
  // Launchers cut an app's label at about this length.
  shortName: 12,
  email: 255,
  title: 150,
  text: 5000,
  page: 10_000,
  note: 500,
  address: 300,
  amount: 100_000_000,
  productPictures: 10,
  sizes: 30,
  size: 30,
  orderLines: 50,
  quantity: 99,
  shortestPassword: 8,
  // bcrypt reads no further.
  longestPassword: 71,
} as const;

/** The most bytes in one request, by sender. `staff` are officers and superusers. A form is counted with its files. */
export const BODY_LIMITS = {
  memberText: 64 * 1024,
  /** On our own routes, which refuse deeply nested JSON unparsed. */
  writeText: 256 * 1024,
  /** Above the largest quiz. */
  staffText: 3 * MEGABYTE,
  visitorForm: MEGABYTE,
  memberForm: 32 * MEGABYTE,
  /** Ten pictures of a product at their limit, with their small versions. */
  staffForm: 256 * MEGABYTE,
} as const;

export function formatBytes(bytes: number): string {
  if (bytes < MEGABYTE) return `${Math.ceil(bytes / 1024)} kB`;
  return `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
}

export function tooBig(what: string, bytes: number, most: number): string | undefined {
  if (bytes <= most) return undefined;
  return `This ${what} is ${formatBytes(bytes)}; the limit is ${formatBytes(most)}.`;
}
