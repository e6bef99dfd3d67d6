import { text } from 'node:stream/consumers';
import { emailProblem, newPasswordProblem, tidyEmail } from '../../src/domain/account/person';
import { hasData } from '../data/folder';
import type { Config } from '../server/config';
import { Problem } from '../support/problem';
import { perform } from './perform';

async function readPassword(): Promise<string> {
  if (process.stdin.isTTY)
    throw new Problem('--password-stdin reads a pipe or a file. Leave it out for a random password.');
  const password = (await text(process.stdin)).replace(/\r?\n$/, '');
  const problem = /[\r\n]/.test(password) ? 'It must be one line' : newPasswordProblem(password);
  if (problem) throw new Problem(`The password on standard input: ${problem}`);
  return password;
}

export async function admin(config: Config, typed: string, fromStdin: boolean): Promise<void> {
  const email = tidyEmail(typed);
  if (emailProblem(email)) throw new Problem(`${JSON.stringify(typed)} is not an email address.`);
  const chosen = fromStdin ? await readPassword() : '';
  const isNew = !hasData(config.dataDir);
  const { existed, password } = await perform(config, { name: 'admin', email, password: chosen });
  if (isNew) console.log(`There was no data in ${config.dataDir}, so a new site was begun there.`);
  const secret = chosen ? 'the password that you gave' : `password ${password} (shown only now)`;
  console.log(`${existed ? 'Recovered' : 'Created'} the admin of the app and the dashboard: ${email}, ${secret}`);
}
