export const PRAYERS = ['Fajr', 'Dhuhr', 'Asr', 'Maghrib', 'Isha'] as const;
export type Prayer = (typeof PRAYERS)[number];
export type Timing = Prayer | 'Imsak' | 'Sunrise' | 'Sunset' | 'Firstthird' | 'Midnight' | 'Lastthird';
