import {
  AtSign,
  BriefcaseBusiness,
  Camera,
  Globe,
  type LucideIcon,
  Mail,
  MapPin,
  MessageCircle,
  Phone,
  ThumbsUp,
} from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { callLink, formatPhone } from '@/domain/core/phone';
import { socialLinks } from '@/domain/settings/settings';
import { Detail } from '@/ui/layout/detail';
import { Page } from '@/ui/layout/page';
import { RowAnchor, Rows } from '@/ui/layout/rows';
import { ContactForm } from './contact-form';
import { OwnMessages } from './own-messages';

// The icon set has no company logos.
const ICONS: Record<string, LucideIcon> = {
  WhatsApp: MessageCircle,
  Facebook: ThumbsUp,
  Instagram: Camera,
  'X (Twitter)': AtSign,
  LinkedIn: BriefcaseBusiness,
};

export default function ContactPage() {
  const settings = useSettings();
  const { contactPhone, contactEmail, address } = settings;
  const ways = [
    ...(contactPhone
      ? [{ icon: Phone, label: 'Call', detail: formatPhone(contactPhone), href: callLink(contactPhone) }]
      : []),
    ...(contactEmail ? [{ icon: Mail, label: 'Email', detail: contactEmail, href: `mailto:${contactEmail}` }] : []),
    ...socialLinks(settings).map(({ label, url }) => ({
      icon: ICONS[label] ?? Globe,
      label,
      href: url,
      target: '_blank',
    })),
  ];
  return (
    <Page title="Contact" lead="Questions, ideas or a wish to help: the committee would like to hear them.">
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[3fr_2fr] lg:gap-10">
        <div className="grid grid-cols-1 gap-4">
          <ContactForm />
          <OwnMessages />
        </div>
        <div className="grid grid-cols-1 gap-4">
          {ways.length > 0 && (
            <Rows>
              {ways.map((way) => (
                <RowAnchor key={way.label} {...way} />
              ))}
            </Rows>
          )}
          {address && (
            <Detail icon={MapPin} label="Address">
              {address}
            </Detail>
          )}
        </div>
      </div>
    </Page>
  );
}
