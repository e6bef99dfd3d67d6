import { readRecord } from '@/domain/core/kinds';
import { resetLaunchCopy, updateLaunchCopy, useLaunchCopy } from '../store/launch/copy';
import { signedOutInEarlierRelease } from '../store/launch/earlier-releases';
import { forgetMemberState } from '../store/persisted';
import { useStorageFault } from '../store/storage';
import { type Credentials, readCredentialsRow } from './credentials';
import { forgetDownloads, forgetMember } from './forget-member';

/**
 * Makes the launch copy, and so this tab's screens, agree with the credentials. Call it under the store's lock, which
 * every change of account holds. Returns the credentials if the server may still take them.
 */
export async function followSession(): Promise<Credentials | undefined> {
  const row = await readCredentialsRow();
  const shown = useLaunchCopy.getState();
  if (row?.leaving) {
    resetLaunchCopy(null);
    await forgetMember();
    return undefined;
  }
  if (row?.revoked) {
    if (!shown.member && shown.expired) return undefined;
    resetLaunchCopy(null, true);
    await forgetDownloads();
    return undefined;
  }
  if (row?.owner) {
    const isShown = row.owner === shown.member?.id;
    const expired = row.expired ?? (isShown && shown.expired);
    if (!isShown) resetLaunchCopy(readRecord('users', row.owner, row.member), expired);
    else if (expired !== shown.expired) updateLaunchCopy({ expired });
    return expired ? undefined : row;
  }
  if (!shown.member) {
    if (shown.expired) updateLaunchCopy({ expired: false });
    return undefined;
  }
  if (row || signedOutInEarlierRelease()) {
    forgetMemberState();
    resetLaunchCopy(null);
  } else {
    // The browser erased IndexedDB but not local storage. The name stays, so that the cart and drafts remain theirs.
    updateLaunchCopy({ expired: true });
    useStorageFault.setState({ fault: 'cleared' });
  }
  return undefined;
}
