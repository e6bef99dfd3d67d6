import { plainCharacters } from '../core/characters';
import { type Checked, checked, oneLine, tooLong } from '../core/checks';
import { LIMITS } from '../core/limits';

/** What the register holds on a person besides their name and contacts. All of it is optional. */
export const DETAILS = {
  brotherOrSister: '',
  collegeId: '',
  courseOfStudy: '',
  finishingYear: '',
  hallId: '',
  studentNumber: '',
};
export type Details = typeof DETAILS;

export const DETAIL_LABELS: Record<keyof Details, string> = {
  brotherOrSister: 'Brother or sister',
  collegeId: 'College',
  courseOfStudy: 'Course',
  finishingYear: 'Year of finishing',
  hallId: 'Hall or hostel',
  studentNumber: 'Student number',
};
export const DETAIL_NAMES = Object.keys(DETAILS) as (keyof Details)[];

const FIRST_YEAR = 1950;
const YEARS_AHEAD = 10;
const LONGEST_STUDENT_NUMBER = 30;

/** The years of finishing that a current student can have. */
export const comingYears = (thisYear: number): string[] =>
  Array.from({ length: YEARS_AHEAD + 1 }, (_, ahead) => String(thisYear + ahead));

export const pastYears = (thisYear: number): string[] =>
  Array.from({ length: thisYear - FIRST_YEAR }, (_, since) => String(FIRST_YEAR + since));

export const isAlumnus = ({ finishingYear }: Pick<Details, 'finishingYear'>, thisYear: number): boolean =>
  finishingYear !== '' && Number(finishingYear) < thisYear;

function yearProblem(year: string, thisYear: number): string | undefined {
  const last = thisYear + YEARS_AHEAD;
  if (!year || (/^\d{4}$/.test(year) && Number(year) >= FIRST_YEAR && Number(year) <= last)) return undefined;
  return `Year of finishing must be a year from ${FIRST_YEAR} to ${last}, like ${thisYear + 3}.`;
}

function studentNumberProblem(number: string): string | undefined {
  if (number && !/^(?=.*\d)[A-Z\d/._-]+$/.test(number))
    return 'Student number must have digits, and besides them only letters and / - . _';
  return tooLong('Student number', number, LONGEST_STUDENT_NUMBER);
}

/** Whether a college or a hall exists is for the server to say. */
export function checkDetails(typed: Details, thisYear: number): Checked<Details> {
  const values = {
    brotherOrSister: typed.brotherOrSister,
    collegeId: typed.collegeId,
    courseOfStudy: oneLine(typed.courseOfStudy),
    finishingYear: plainCharacters(typed.finishingYear).trim(),
    hallId: typed.hallId,
    studentNumber: plainCharacters(typed.studentNumber).replace(/\s/g, '').toUpperCase(),
  };
  return checked(values, {
    brotherOrSister: ['', 'brother', 'sister'].includes(values.brotherOrSister)
      ? undefined
      : 'Choose brother or sister, or neither.',
    courseOfStudy: tooLong('Course', values.courseOfStudy, LIMITS.name),
    finishingYear: yearProblem(values.finishingYear, thisYear),
    studentNumber: studentNumberProblem(values.studentNumber),
  });
}
