import { confirm } from '@/ui/feedback/confirm';

const count = (unsent: number): string => (unsent === 1 ? '1 thing' : `${unsent} things`);

export function confirmSignOut(unsent: number): Promise<boolean> {
  return confirm({
    title: 'Sign out and lose unsent work?',
    message: `You have ${count(unsent)} on this phone that the association has not received. Signing out deletes that work.`,
    confirm: 'Sign out anyway',
    cancel: 'Stay signed in',
  });
}

export function confirmTakeOver(unsent: number): Promise<boolean> {
  return confirm({
    title: 'Delete another member’s unsent work?',
    message: `The last member on this phone has ${count(unsent)} that the association has not received. Signing in as someone else deletes that work.`,
    confirm: 'Sign in anyway',
  });
}
