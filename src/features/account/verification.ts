import { ifUnconfirmed } from '@/data/remote/failure';
import { sdk } from '@/data/remote/sdk';

export async function requestVerification(email: string): Promise<void> {
  await sdk().collection('users').requestVerification(email).catch(ifUnconfirmed('If no email comes, ask again.'));
}

export async function confirmVerification(token: string): Promise<void> {
  await sdk().collection('users').confirmVerification(token).catch(ifUnconfirmed('It is safe to try again.'));
}
