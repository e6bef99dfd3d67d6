import { useSettings } from '@/data/store/site';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { PrintButton } from '@/ui/controls/print-button';
import { Page } from '@/ui/layout/page';
import { Logo } from '@/ui/media/logo';
import { QrCode } from '@/ui/media/qr-code';

export default function PosterPage() {
  const { name } = useSettings();
  const address = `${location.origin}/signup`;
  return (
    <Page
      title="Poster"
      lead="One A4 sheet, for a notice board or the desk."
      back={BACK_TO_ADMIN}
      action={<PrintButton />}
      width="medium"
      printsBare
    >
      <div className="card flex flex-col items-center gap-4 p-6 text-center sm:p-10 print:gap-7 print:border-0 print:text-black print:shadow-none">
        <Logo className="size-16 print:size-24" />
        <h2
          dir="auto"
          className="max-w-full text-2xl/tight font-bold tracking-tight sm:text-4xl/tight print:text-4xl/tight"
        >
          {name}
        </h2>
        <p className="text-3xl font-bold text-primary sm:text-5xl print:text-6xl">Scan to join</p>
        <QrCode
          text={address}
          label={`QR code of ${address}`}
          className="w-full max-w-80 rounded-xl print:max-w-[110mm]"
        />
        <p className="text-lg font-semibold break-all print:text-2xl">{address.replace(/^https:\/\//, '')}</p>
        <p className="text-muted print:text-xl">
          Prayer times, events and the Quran, even with no data.
          <br />
          No smartphone or email? Register at our desk.
        </p>
      </div>
    </Page>
  );
}
