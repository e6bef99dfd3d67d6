import { createContext, use, useState } from 'react';

/** The address of the association's own logo, if it has one. */
export const SiteLogo = createContext<string | undefined>(undefined);

/** The default logo is public/icons/logo.svg, drawn inline so that the first paint needs no request. */
export function Logo({ className }: { className: string }) {
  const own = use(SiteLogo);
  const [failed, setFailed] = useState<string>();
  if (own && own !== failed) {
    return <img src={own} alt="" className={`shrink-0 rounded-[22%] ${className}`} onError={() => setFailed(own)} />;
  }
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true" className={`shrink-0 rounded-[22%] ${className}`}>
      <path
        className="fill-gold"
        d="m32 1 9.1 9.1h12.8v12.8L63 32l-9.1 9.1v12.8H41.1L32 63l-9.1-9.1H10.1V41.1L1 32l9.1-9.1V10.1h12.8z"
      />
      <path className="fill-deep" d="M32 14c3 5 11.5 8 11.5 17v15h-23V31c0-9 8.5-12 11.5-17z" />
      <path className="fill-gold" d="M32 27c1.3 2.3 4.5 3.6 4.5 7.5V47h-9V34.5c0-3.9 3.2-5.2 4.5-7.5z" />
    </svg>
  );
}
