import { Link } from '@tanstack/react-router';
import { Download, Mail, MapPin, Phone } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { callLink, formatPhone } from '@/domain/core/phone';
import { socialLinks } from '@/domain/settings/settings';
import { Button } from '@/ui/controls/button';
import { Logo } from '@/ui/media/logo';
import { useInstall } from '../pwa/install';
import { useMenu } from './use-menu';

const ITEM = 'flex min-h-11 items-center gap-2 hover:underline lg:min-h-8';
const ICON = 'size-4 shrink-0 text-gold';
const LINKS = 'grid grid-cols-[repeat(auto-fill,minmax(8rem,1fr))] gap-x-6 md:grid-cols-[auto_auto]';
const HEADING = 'eyebrow mb-1 text-gold';

export function Footer() {
  const settings = useSettings();
  const { name, contactPhone, contactEmail, address } = settings;
  const social = socialLinks(settings);
  const footer = useMenu('footer');
  const install = useInstall();
  return (
    <footer className="deep pt-10 text-[0.9375rem] print:hidden">
      <div className="page flex flex-col gap-x-10 gap-y-7 md:flex-row md:flex-wrap xl:gap-x-16">
        <div className="md:mr-auto md:max-w-xs">
          <p dir="auto" className="flex items-center gap-3 text-lg/tight font-semibold">
            <Logo className="size-10" />
            <span className="min-w-0">{name}</span>
          </p>
          <p className="mt-3 text-xs/relaxed text-on-deep-muted">
            Quran text from the{' '}
            <a href="https://tanzil.net" rel="noreferrer" className="underline">
              Tanzil Project
            </a>
            , English by Saheeh International.
          </p>
          {install.possible && (
            <Button look="gold" icon={Download} className="mt-4" onClick={install.start}>
              Install the app
            </Button>
          )}
        </div>
        <nav aria-label="Quick links">
          <h2 className={HEADING}>Quick links</h2>
          <div className={LINKS}>
            {footer.map(({ to, label }) => (
              <Link key={to} to={to} className={ITEM}>
                {label}
              </Link>
            ))}
          </div>
        </nav>
        {(contactPhone || contactEmail || address) && (
          <address className="min-w-0 not-italic md:max-w-3xs">
            <h2 className={HEADING}>Reach us</h2>
            {contactPhone && (
              <a href={callLink(contactPhone)} className={ITEM}>
                <Phone className={ICON} />
                {formatPhone(contactPhone)}
              </a>
            )}
            {contactEmail && (
              <a href={`mailto:${contactEmail}`} className={`${ITEM} break-all`}>
                <Mail className={ICON} />
                {contactEmail}
              </a>
            )}
            {address && (
              <p dir="auto" className="flex min-h-11 items-center gap-2 lg:min-h-8">
                <MapPin className={ICON} />
                {address}
              </p>
            )}
          </address>
        )}
        {social.length > 0 && (
          <nav aria-label="Follow us">
            <h2 className={HEADING}>Follow us</h2>
            <div className={LINKS}>
              {social.map(({ label, url }) => (
                <a key={label} href={url} target="_blank" rel="noreferrer" className={ITEM}>
                  {label}
                </a>
              ))}
            </div>
          </nav>
        )}
      </div>
    </footer>
  );
}
