import { readNote, writeNote } from '../support/notes';

const env = (name: string): string => $os.getenv(name);

/**
 * The environment wins while it names a service, and switches it off when it stops. A service that it never
 * named is left as the dashboard has it.
 */
function followsEnvironment(app: core.App, variable: string): boolean {
  const followed = readNote(app, `env:${variable}`) === 'set';
  writeNote(app, `env:${variable}`, env(variable) ? 'set' : '');
  return followed || env(variable) !== '';
}

function applyAddressAndMail(app: core.App): void {
  const settings = app.settings();
  const { meta, smtp } = settings;
  if (meta.appName === 'Acme') meta.appName = 'Jamaa';
  if (meta.senderName === 'Support') meta.senderName = 'Jamaa';
  if (followsEnvironment(app, 'APP_URL') || [readNote(app, 'address'), 'http://localhost:8090'].includes(meta.appURL)) {
    meta.appURL = env('APP_URL') || env('JAMAA_ADDRESS') || meta.appURL;
    writeNote(app, 'address', meta.appURL);
  }
  if (followsEnvironment(app, 'SMTP_HOST')) {
    smtp.enabled = env('SMTP_HOST') !== '';
    smtp.host = env('SMTP_HOST');
    smtp.port = Number(env('SMTP_PORT') || 587);
    smtp.username = env('SMTP_USERNAME');
    smtp.password = env('SMTP_PASSWORD');
    smtp.tls = env('SMTP_TLS') === 'true';
    meta.senderAddress = env('SMTP_FROM') || meta.senderAddress;
  }
  app.save(settings);
}

function applyGoogle(app: core.App): void {
  if (!followsEnvironment(app, 'GOOGLE_CLIENT_ID')) return;
  const google = {
    name: 'google',
    clientId: env('GOOGLE_CLIENT_ID'),
    clientSecret: env('GOOGLE_CLIENT_SECRET'),
    authURL: env('GOOGLE_AUTH_URL'),
    tokenURL: env('GOOGLE_TOKEN_URL'),
    userInfoURL: env('GOOGLE_USERINFO_URL'),
  };
  const users = app.findCollectionByNameOrId('users');
  users.oauth2.enabled = google.clientId !== '';
  users.oauth2.providers = google.clientId ? [google as core.OAuth2ProviderConfig] : [];
  app.save(users);
}

export function applyServiceSettings(app: core.App): void {
  applyAddressAndMail(app);
  applyGoogle(app);
}
