import { Link } from '@tanstack/react-router';
import {
  BookOpen,
  CalendarCog,
  CalendarPlus,
  Database,
  HandHeart,
  Images,
  Inbox,
  Library,
  ListChecks,
  ListPlus,
  Megaphone,
  Package,
  PackagePlus,
  Store,
  Truck,
} from 'lucide-react';
import { removeSample, useSampleCount } from '@/data/admin/sample';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { RowAnchor, Rows } from '@/ui/rows';
import { toast } from '@/ui/toast';
import { useAction } from '@/ui/use-action';
import type { Place } from '../../shell/places';

const TILES: (Place & { detail: string })[] = [
  { to: '/admin/orders', label: 'Orders', detail: 'Status, cash and delivery', icon: Package },
  { to: '/admin/upload', label: 'Upload product', detail: 'With pictures and sizes', icon: PackagePlus },
  { to: '/admin/manageProduct', label: 'Manage products', detail: 'Prices and stock', icon: Store },
  { to: '/admin/shop-settings', label: 'Shop settings', detail: 'Fee and collection', icon: Truck },
  { to: '/admin/post-event', label: 'Post event', detail: 'Reaches members at once', icon: CalendarPlus },
  { to: '/admin/manage-events', label: 'Manage events', detail: 'Edit, and who is coming', icon: CalendarCog },
  { to: '/admin/messages', label: 'Messages', detail: 'Read and reply', icon: Inbox },
  { to: '/admin/announcements', label: 'Announcements', detail: 'Short notices on home', icon: Megaphone },
  { to: '/admin/quizForm', label: 'Create quiz', detail: 'Type it, or import it', icon: ListPlus },
  { to: '/admin/quizzes', label: 'Manage quizzes', detail: 'Edit, and see results', icon: ListChecks },
  { to: '/admin/gallery', label: 'Gallery', detail: 'Photos for members', icon: Images },
  { to: '/admin/supporters', label: 'Supporters', detail: 'Thanked on home', icon: HandHeart },
  { to: '/admin/resources', label: 'Resources', detail: 'PDFs and links', icon: Library },
  { to: '/admin/verses', label: 'Ayah of the Day', detail: 'Verses and translation', icon: BookOpen },
];

function SampleNotice() {
  const count = useSampleCount();
  const [busy, run] = useAction('The sample content could not be removed');
  async function remove(): Promise<void> {
    const message = `${count} items marked “Sample” will be deleted. What you added or edited stays.`;
    if (!(await confirm({ title: 'Remove the sample content?', message, confirm: 'Remove' }))) return;
    await removeSample();
    toast.success('Sample content removed');
  }
  if (count === 0) return null;
  const action = (
    <Button look="secondary" busy={busy} onClick={() => run(remove)}>
      Remove sample content
    </Button>
  );
  return (
    <Notice tone="warning" title="Members can see sample content" action={action}>
      It is there so that no screen starts empty. Remove it before you share the address.
    </Notice>
  );
}

export default function DashboardPage() {
  return (
    <Page title="Admin" lead="What you change here reaches members’ phones.">
      <div className="grid grid-cols-1 gap-5">
        <div className="grid grid-cols-2 gap-3 sm:gap-4 md:grid-cols-3 lg:grid-cols-4">
          {TILES.map(({ to, label, detail, icon: Icon }) => (
            <Link key={to} to={to} className="card p-4 transition hover:border-primary sm:p-5">
              <span className="mb-3 grid size-11 place-items-center rounded-xl bg-tint text-primary">
                <Icon className="size-6" strokeWidth={1.75} />
              </span>
              <span className="block leading-tight font-semibold">{label}</span>
              <span className="block text-sm text-muted">{detail}</span>
            </Link>
          ))}
        </div>
        <Rows>
          <RowAnchor
            href="/_/"
            target="_blank"
            icon={Database}
            label="PocketBase dashboard"
            detail="Settings, roles and backups"
          />
        </Rows>
        <SampleNotice />
      </div>
    </Page>
  );
}
