function wholeNumber(typed: string, usual: number, most: number): number {
  return /^[1-9]\d*$/.test(typed) ? Math.min(Number(typed), most) : usual;
}

export function pageAskedFor(query: url.Values): { wanted: number; perPage: number } {
  return { wanted: wholeNumber(query.get('page'), 1, 100_000), perPage: wholeNumber(query.get('perPage'), 10, 1000) };
}
