import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { emailProblem, newPasswordProblem } from '../../src/domain/account/person';
import { Problem } from '../support/problem';

export interface Config {
  host: string;
  port: number;
  dataDir: string;
  production: boolean;
  /** Set when PocketBase itself serves HTTPS, on `port`. Plain HTTP then only redirects. */
  https?: { domain: string; httpPort: number };
  /** The checked environment, which the server's hooks read. */
  env: NodeJS.ProcessEnv;
}

type Check = (value: string) => string | undefined;

const port: Check = (value) =>
  /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= 65535 ? undefined : 'a number from 1 to 65535';
const host: Check = (value) => (isIP(value) || /^[\w.-]+$/.test(value) ? undefined : 'a host name or an IP address');
const email: Check = (value) => emailProblem(value) && 'an email address';
const flag: Check = (value) => (value === 'true' || value === 'false' ? undefined : 'true or false');
const address: Check = (value) =>
  /^https?:\/\//.test(value) && URL.canParse(value) ? undefined : 'an address that begins with http:// or https://';
const addressOrOff: Check = (value) => (value === 'off' || !address(value) ? undefined : `${address(value)}, or off`);
const origin: Check = (value) =>
  address(value) ?? (new URL(value).href === `${new URL(value).origin}/` ? undefined : 'an address with no path');
const domain: Check = (value) =>
  /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/i.test(value) ? undefined : 'a bare domain such as msa.example.org';
const headerName: Check = (value) => (/^[\w-]+$/.test(value) ? undefined : 'the name of one header, such as X-Real-IP');
const count: Check = (value) => (/^[1-9]\d{0,3}$/.test(value) ? undefined : 'a number from 1 to 9999');
const dailyLimit: Check = (value) => (/^[1-9]\d{1,5}$/.test(value) ? undefined : 'a number from 10 to 999999');
const authMethod: Check = (value) => (/^(plain|login)$/i.test(value) ? undefined : 'PLAIN or LOGIN');
const schedule: Check = (value) =>
  /^(off|([\d*,/-]+ ){4}[\d*,/-]+)$/.test(value) ? undefined : 'off, or a cron schedule such as "0 0 * * *"';

const CHECKS: Record<string, Check> = {
  PORT: port,
  HOST: host,
  APP_URL: origin,
  HTTPS_DOMAIN: domain,
  HTTP_PORT: port,
  TRUSTED_PROXY_HEADER: headerName,
  RATE_LIMITS: flag,
  BACKUP_CRON: schedule,
  BACKUP_KEEP: count,
  BACKUP_S3_ENDPOINT: address,
  BACKUP_S3_PATH_STYLE: flag,
  SAMPLE_CONTENT: flag,
  ADMIN_EMAIL: email,
  POCKETBASE_DOWNLOAD_URL: addressOrOff,
  VERSE_SERVICE_URL: address,
  PUSH_SERVICE_URL: origin,
  SMTP_HOST: host,
  SMTP_PORT: port,
  SMTP_FROM: email,
  SMTP_TLS: flag,
  SMTP_AUTH_METHOD: authMethod,
  MAIL_DAILY_LIMIT: dailyLimit,
  GOOGLE_AUTH_URL: address,
  GOOGLE_TOKEN_URL: address,
  GOOGLE_USERINFO_URL: address,
};

const NEEDS = {
  SMTP_HOST: 'SMTP_FROM',
  SMTP_USERNAME: 'SMTP_HOST',
  SMTP_PASSWORD: 'SMTP_USERNAME',
  SMTP_AUTH_METHOD: 'SMTP_USERNAME',
  GOOGLE_CLIENT_ID: 'GOOGLE_CLIENT_SECRET',
  GOOGLE_CLIENT_SECRET: 'GOOGLE_CLIENT_ID',
  // These form a cycle, so that any one of them needs all the others.
  BACKUP_S3_BUCKET: 'BACKUP_S3_ENDPOINT',
  BACKUP_S3_ENDPOINT: 'BACKUP_S3_ACCESS_KEY',
  BACKUP_S3_ACCESS_KEY: 'BACKUP_S3_SECRET',
  BACKUP_S3_SECRET: 'BACKUP_S3_BUCKET',
};

export function readConfig(given: NodeJS.ProcessEnv): Config {
  const env = { ...given };
  for (const [name, check] of Object.entries(CHECKS)) {
    const typed = env[name]?.trim() ?? '';
    const value = check === flag ? typed.toLowerCase() : typed;
    const expected = value && check(value);
    if (expected) throw new Problem(`${name} must be ${expected}, not ${JSON.stringify(typed)}.`);
    env[name] = value;
  }
  for (const [name, needed] of Object.entries(NEEDS)) {
    if (env[name] && !env[needed]) throw new Problem(`${name} is set, so ${needed} must be set too.`);
  }
  const weak = env.ADMIN_PASSWORD && newPasswordProblem(env.ADMIN_PASSWORD);
  if (weak) throw new Problem(`ADMIN_PASSWORD: ${weak}`);
  if (env.ENCRYPTION_KEY && !/^[!-~]{32}$/.test(env.ENCRYPTION_KEY)) {
    throw new Problem('ENCRYPTION_KEY must be exactly 32 letters, digits or signs. `openssl rand -hex 16` makes one.');
  }
  if (env.HTTPS_DOMAIN && env.TRUSTED_PROXY_HEADER) {
    throw new Problem(
      'Set HTTPS_DOMAIN or TRUSTED_PROXY_HEADER, not both: with no proxy, anyone can send that header.',
    );
  }

  const https = env.HTTPS_DOMAIN
    ? { domain: env.HTTPS_DOMAIN.toLowerCase(), httpPort: Number(env.HTTP_PORT || 80) }
    : undefined;
  const production = env.NODE_ENV === 'production' || https !== undefined;
  const listening = {
    host: env.HOST || (https ? '0.0.0.0' : '127.0.0.1'),
    port: Number(env.PORT || (https ? 443 : 8090)),
  };
  if (https?.httpPort === listening.port)
    throw new Problem('With HTTPS_DOMAIN, PORT is for HTTPS and must differ from HTTP_PORT.');
  return {
    ...listening,
    dataDir: resolve(env.DATA_DIR || 'pb_data'),
    production,
    https,
    env: {
      ...env,
      APP_URL: env.APP_URL || (https ? `https://${https.domain}` : ''),
      SAMPLE_CONTENT: env.SAMPLE_CONTENT || String(!production),
      RATE_LIMITS: env.RATE_LIMITS || 'true',
      JAMAA_PRODUCTION: production ? 'true' : '',
    },
  };
}

export function hostAndPort({ host, port }: Pick<Config, 'host' | 'port'>): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Where this machine reaches a server that listens on `host`. */
export function localHost(host: string): string {
  return ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
}

export function localAddress({ host, port }: Pick<Config, 'host' | 'port'>): string {
  return `http://${hostAndPort({ host: localHost(host), port })}`;
}
