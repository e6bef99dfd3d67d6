import { Link } from '@tanstack/react-router';

/** Goes beside every button that makes an account. The notice opens in a new tab, so the form keeps its text. */
export function Agreement({ by }: { by: string }) {
  return (
    <p className="text-sm text-muted">
      An account shows your religion, which the law treats as special. By {by} you agree that the association keeps your
      details as its{' '}
      <Link to="/privacy" target="_blank" className="link">
        privacy notice
      </Link>{' '}
      says.
    </p>
  );
}
