import { findLinks } from './find-links';

/** People's own text, in which addresses and phone numbers can be tapped. Not for the inside of another link. */
export function LinkedText({ text }: { text: string }) {
  return findLinks(text).map(({ text, at, href }) =>
    href ? (
      // `relative` lifts it over a card that is itself one large link.
      <a
        key={at}
        href={href}
        target={/^http/i.test(href) ? '_blank' : undefined}
        rel="noreferrer"
        dir="ltr"
        className="link relative wrap-anywhere"
      >
        {text}
      </a>
    ) : (
      text
    ),
  );
}
