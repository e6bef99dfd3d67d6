import { Copy, MessageCircle } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { INVITATION_DAYS, type PasswordLink, RESET_LINK_HOURS } from '@/domain/account/password-link';
import { greeting } from '@/domain/account/person';
import { internationalPhone } from '@/domain/core/phone';
import type { MemberDetails } from '@/domain/members/members';
import { Button, ButtonAnchor } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { copyText } from '@/ui/device/copy-text';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { toast } from '@/ui/feedback/toast';
import { TextField } from '@/ui/forms/field';
import { withdrawPasswordLinks } from './requests';

const WORDS = {
  invitation: {
    title: 'Invitation link',
    lasts: `${INVITATION_DAYS} days`,
    says: 'Your account is ready. Choose its password',
  },
  reset: { title: 'Reset link', lasts: `${RESET_LINK_HOURS} hours`, says: 'Choose a new password' },
};

export function LinkDialog({ member, link, onClose }: { member: MemberDetails; link: PasswordLink; onClose(): void }) {
  const { title, lasts, says } = WORDS[link.kind];
  const address = location.origin + link.path;
  const text = `${greeting(member.name)}. This is ${useSettings().name}. ${says} within ${lasts}: ${address}`;
  const [busy, run] = useAction('The link was not withdrawn');
  async function withdraw(): Promise<void> {
    await withdrawPasswordLinks(link.memberId);
    toast.success('Link withdrawn', `No link that was made for ${member.name} works now.`);
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="mb-4 text-muted">
        Send it to <bdi className="font-semibold text-ink">{member.name}</bdi> and nobody else: whoever opens it chooses
        the {member.email ? 'password' : 'email and password, and gets this entry with its history'}. It works once,
        within {lasts}, and replaces any earlier link.
      </p>
      <TextField label="Link" readOnly value={address} onFocus={({ target }) => target.select()} />
      <div className="mt-3 grid grid-cols-1 gap-2 sm:grid-cols-2">
        <Button icon={Copy} onClick={() => copyText(address, 'Link copied')}>
          Copy link
        </Button>
        <ButtonAnchor
          look="secondary"
          icon={MessageCircle}
          href={`https://wa.me/${internationalPhone(member.phone)}?text=${encodeURIComponent(text)}`}
          target="_blank"
          rel="noreferrer"
        >
          WhatsApp
        </ButtonAnchor>
      </div>
      <DialogActions>
        <Button look="quietDanger" busy={busy} onClick={() => run(withdraw)}>
          Withdraw
        </Button>
        <Button look="quiet" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
