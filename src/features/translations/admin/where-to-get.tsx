import { Section } from '@/ui/layout/section';

function Site({ address }: { address: string }) {
  return (
    <a href={`https://${address}`} target="_blank" rel="noreferrer" className="font-semibold text-primary underline">
      {address.split('/')[0]}
    </a>
  );
}

export function WhereToGet() {
  return (
    <Section title="Where to get one">
      <dl className="card grid grid-cols-1 gap-4 p-4 sm:p-6">
        <div>
          <dt className="font-semibold">Luganda</dt>
          <dd>
            At <Site address="quranenc.com/en/browse/luganda_foundation" />, download the African Development
            Foundation’s translation as CSV.
          </dd>
        </div>
        <div>
          <dt className="font-semibold">Swahili</dt>
          <dd>
            <Site address="quranenc.com" /> has several, each as CSV. Or download Ali Muhsin Al-Barwani’s from{' '}
            <Site address="tanzil.net/trans/" />, as text with aya numbers.
          </dd>
        </div>
        <div>
          <dt className="font-semibold">Before you add it</dt>
          <dd>
            Let the imam choose the edition: an Ahmadiyya translation in Luganda also circulates. QuranEnc asks that its
            text is unchanged, and that the publisher, source and version are named. Tanzil’s are for non-commercial
            use.
          </dd>
        </div>
      </dl>
    </Section>
  );
}
