import { useSettings } from '@/data/store/site';
import { useRecords } from '@/data/store/use-records';
import { formatPhone } from '@/domain/core/phone';
import { PRIVACY_PAGE_ID } from '@/domain/settings/settings';
import { Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { CIRCLES_NOTICE, DEFAULT_NOTICE } from './default-notice';
import { NoticeText } from './notice-text';

export default function PrivacyPage() {
  const { name, contactEmail, contactPhone, address } = useSettings();
  const { value, pending } = useRecords('pages');
  const page = value?.items.find(({ id }) => id === PRIVACY_PAGE_ID);
  const contacts = [contactEmail, formatPhone(contactPhone), address].filter(Boolean).join(' · ');
  return (
    <Page
      title="Privacy"
      lead={
        <>
          How <bdi>{name}</bdi> looks after your data.
        </>
      }
      width="medium"
    >
      <Pending why={page ? undefined : pending}>
        <div className="card p-5 sm:p-8">
          <NoticeText text={page?.text || DEFAULT_NOTICE} />
          <NoticeText text={CIRCLES_NOTICE} />
          {contacts && <NoticeText text={`# Reach the committee\n${contacts}`} />}
        </div>
      </Pending>
    </Page>
  );
}
