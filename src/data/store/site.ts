import { create } from 'zustand';
import type { Day } from '@/domain/core/calendar';
import { readFields } from '@/domain/core/fields';
import { wallClock } from '@/domain/core/zone';
import { DEFAULT_SETTINGS, NO_SERVICES, type Settings } from '@/domain/settings/settings';
import { useLaunchCopy } from './launch/copy';
import { type LaunchCopy, settingsIn } from './launch/format';

const siteIn = (copy: LaunchCopy) => ({
  settings: readFields(DEFAULT_SETTINGS, settingsIn(copy)),
  services: readFields(NO_SERVICES, copy.services),
  memberCount: copy.memberCount,
});

/** What is public about the association: a typed view of the launch copy, so it never waits for the store. */
export const useSite = create(() => siteIn(useLaunchCopy.getState()));

useLaunchCopy.subscribe((now, before) => {
  const { settings, services, memberCount } = siteIn(now);
  // Only what has changed, since new settings draw every screen again.
  if (settingsIn(now) !== settingsIn(before)) useSite.setState({ settings });
  if (now.services !== before.services) useSite.setState({ services });
  if (memberCount !== before.memberCount) useSite.setState({ memberCount });
});

export function useSettings(): Settings {
  return useSite((site) => site.settings);
}

/** Each `Offer` that the committee has set up, as far as this member's phone knows. A visitor has none. */
export const useSetUp = (): string[] => useLaunchCopy((copy) => copy.setUp);

/** The association's date, wherever the phone is. */
export const today = (): Day => wallClock(Date.now(), useSite.getState().settings.timeZone).day;
