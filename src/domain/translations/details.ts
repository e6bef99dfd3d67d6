import { type Checked, checked, oneLine, required } from '../core/checks';
import { LIMITS } from '../core/limits';
import type { Details } from './translation';

export function checkDetails(typed: Details): Checked<Details> {
  const values = {
    language: oneLine(typed.language),
    languageCode: typed.languageCode,
    publisher: oneLine(typed.publisher),
    source: oneLine(typed.source),
    version: oneLine(typed.version),
    rightToLeft: typed.rightToLeft,
  };
  return checked(values, {
    language: required('Language', values.language, 50),
    languageCode: /^([a-z]{2,3})?$/.test(values.languageCode) ? undefined : 'The language’s code must be like lg.',
    publisher: required('Translator or publisher', values.publisher, LIMITS.title),
    source: required('Source', values.source, LIMITS.name),
    version: required('Version', values.version, 50),
  });
}
