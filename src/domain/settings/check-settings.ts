import { emailProblem, tidyEmail } from '../account/person';
import { isClockTime } from '../core/calendar';
import {
  type Checked,
  checked,
  oneLine,
  outOfRange,
  type Problems,
  paragraphs,
  required,
  tooLong,
} from '../core/checks';
import { LIMITS } from '../core/limits';
import { amountProblem } from '../core/money';
import { phoneProblem, tidyPhone } from '../core/phone';
import { shapeFault, tidyPeriods } from '../prayer/iqama-check';
import { PRAYERS } from '../prayer/names';
import { timetableShapeProblem } from '../prayer/timetable-check';
import { readVerseList } from '../quran/daily-verse';
import { type Settings, SOCIAL_LINKS, type SocialLink } from './settings';

function prayerProblems(settings: Settings): Problems<Settings> {
  const problems: Problems<Settings> = {
    place: required('The place', settings.place, LIMITS.name),
    // Nearer the poles the sun can fail to rise or set, and there would be no times at all.
    latitude: outOfRange('Latitude', settings.latitude, -65, 65),
    longitude: outOfRange('Longitude', settings.longitude, -180, 180),
    fajrAngle: outOfRange('The Fajr angle', settings.fajrAngle, 10, 22),
    ishaAngle: outOfRange('The Isha angle', settings.ishaAngle, 10, 22),
    hijriOffset: outOfRange('The Hijri offset, in days,', settings.hijriOffset, -2, 2),
    iqama: shapeFault(settings.iqama)?.message,
    timetable: timetableShapeProblem(settings.timetable),
    jumuahPlace: tooLong('The place of Jumu’ah', settings.jumuahPlace, LIMITS.name),
  };
  // PocketBase stores a blank number as 0, and nobody prays at 0, 0 in the Atlantic.
  if (!settings.longitude && !settings.latitude) problems.latitude = 'Latitude and longitude are required.';
  if ((settings.jumuahTime || settings.jumuahPlace) && !isClockTime(settings.jumuahTime))
    problems.jumuahTime = 'Jumu’ah needs a time on the 24-hour clock, like 13:00.';
  for (const prayer of PRAYERS) {
    const field = `${prayer.toLowerCase() as Lowercase<typeof prayer>}Offset` as const;
    problems[field] = outOfRange(`The ${prayer} offset, in minutes,`, settings[field], -60, 60);
    if (!Number.isInteger(settings[field])) problems[field] ??= `The ${prayer} offset must be whole minutes.`;
  }
  return problems;
}

export function checkSettings(typed: Settings): Checked<Settings> {
  const values = {
    ...typed,
    name: oneLine(typed.name),
    shortName: oneLine(typed.shortName),
    purpose: paragraphs(typed.purpose),
    place: oneLine(typed.place),
    iqama: shapeFault(typed.iqama) ? typed.iqama : tidyPeriods(typed.iqama),
    jumuahTime: typed.jumuahTime.trim(),
    jumuahPlace: oneLine(typed.jumuahPlace),
    address: oneLine(typed.address),
    contactEmail: tidyEmail(typed.contactEmail),
    contactPhone: tidyPhone(typed.contactPhone),
    donationNumber: tidyPhone(typed.donationNumber),
    donationPayee: oneLine(typed.donationPayee),
  };
  const problems: Problems<Settings> = {
    ...prayerProblems(values),
    name: required('Name', values.name, LIMITS.name),
    shortName: tooLong('The short name', values.shortName, LIMITS.shortName),
    purpose: required('Purpose', values.purpose, LIMITS.text),
    dailyVerses: readVerseList(values.dailyVerses).problem,
    transportFee: amountProblem('The transport fee', values.transportFee, 0),
    address: tooLong('The address', values.address, LIMITS.address),
    contactEmail: values.contactEmail && emailProblem(values.contactEmail),
    contactPhone: values.contactPhone && phoneProblem(values.contactPhone),
    donationNumber: values.donationNumber && phoneProblem(values.donationNumber),
    // Mobile money shows the payee's name before paying; donors need one to compare it with.
    donationPayee: values.donationNumber && required("The payee's name", values.donationPayee, LIMITS.name),
  };
  for (const field of Object.keys(SOCIAL_LINKS) as SocialLink[]) {
    // People copy a link as the address bar shows it, without its https://.
    values[field] = values[field].trim().replace(/^(?=[\w-]+(\.[\w-]+)+(\/|$))/, 'https://');
    if (values[field] && !/^https?:\/\/\S+$/i.test(values[field])) problems[field] = 'A link must begin with https://.';
  }
  return checked(values, problems);
}
