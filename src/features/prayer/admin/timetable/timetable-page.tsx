import { Page } from '@/ui/layout/page';

export default function TimetablePage() {
  return (
    <Page title="Mosque’s timetable" back={{ to: '/admin', label: 'Admin' }} width="medium">
      {null}
    </Page>
  );
}
