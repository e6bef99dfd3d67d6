/** The weeks of a weekly event each hold the picture under one name, and it is fetched once for all of them. */
export function pictureCacheKey(address: string): string {
  return address.replace(/\/files\/events\/\w+\//, '/files/events/any/');
}
