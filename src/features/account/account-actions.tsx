import { Download, KeyRound, LockKeyhole, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useMember } from '@/data/session/session';
import { Button, ButtonLink } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { saveFile } from '@/ui/device/save-file';
import { Notice } from '@/ui/feedback/notice';
import { RowButton, RowLink, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';
import { DeleteAccount } from './delete-account';
import { agreeToPrivacyNotice, downloadOwnData } from './own-data';

export function AccountActions() {
  const member = useMember();
  const [deleting, setDeleting] = useState(false);
  const [downloading, download] = useAction('Your data could not be downloaded');
  const [agreeing, agree] = useAction('Your agreement was not saved');
  if (!member) return null;
  const ways = (
    <>
      <ButtonLink to="/privacy" look="secondary">
        Read it
      </ButtonLink>
      <Button busy={agreeing} onClick={() => agree(() => agreeToPrivacyNotice(member))}>
        I agree
      </Button>
    </>
  );
  return (
    <Section title="Your account">
      {!member.agreedAt && (
        <Notice icon={LockKeyhole} title="Our privacy notice" action={ways} className="mb-3">
          It says what the association keeps about you, and who sees it.
        </Notice>
      )}
      <Rows>
        <RowLink to="/change-password" icon={KeyRound} label="Change password" />
        <RowButton
          icon={Download}
          label="Download my data"
          detail={downloading ? 'Preparing…' : 'All that the association holds on you'}
          onClick={() => download(async () => saveFile('my-data.json', await downloadOwnData(member)))}
        />
        <RowButton icon={Trash2} label="Delete my account" onClick={() => setDeleting(true)} />
      </Rows>
      {deleting && <DeleteAccount member={member} onClose={() => setDeleting(false)} />}
    </Section>
  );
}
