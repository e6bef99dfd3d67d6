import type { LinkProps } from '@tanstack/react-router';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { deleteRecord } from '@/data/remote/admin/save-record';
import { AdminRow, type AdminRowProps } from '@/ui/admin/admin-row';
import { DeleteButton, type DeleteButtonProps } from '@/ui/admin/delete-button';
import { ButtonLink } from '@/ui/controls/button';
import { usePrivatePicture } from '../../use-private-picture';

/** How one record looks in an admin list. Its buttons come in this order: `actions`, Edit, Delete, `lastActions`. */
export interface Row extends AdminRowProps {
  /** Where Edit leads, from `linkOptions`. */
  edit?: LinkProps;
  /** Adds Delete, which asks first. Its other words are made from the list's `singular`, unless they are given. */
  deletable?: Pick<DeleteButtonProps, 'warning'> & Partial<Pick<DeleteButtonProps, 'what' | 'failed'>>;
  lastActions?: ReactNode;
  /** The circle that it is kept to. Its `picture` is then fetched with a token. */
  circle?: string;
}

interface RecordRowProps extends Row {
  collection: string;
  id: string;
  singular: string;
}

export function RecordRow({
  collection,
  id,
  singular,
  edit,
  deletable,
  actions,
  lastActions,
  circle,
  ...row
}: RecordRowProps) {
  const picture = usePrivatePicture(circle ? row.picture : undefined);
  const buttons = (
    <>
      {actions}
      {edit && (
        <ButtonLink {...edit} look="quiet" icon={Pencil} aria-label={`Edit ${row.title}`}>
          Edit
        </ButtonLink>
      )}
      {deletable && (
        <DeleteButton
          what={singular}
          name={row.title}
          done={`${capitalised(singular)} deleted`}
          failed={`Failed to delete the ${singular}`}
          onDelete={() => deleteRecord(collection, id)}
          {...deletable}
        />
      )}
      {lastActions}
    </>
  );
  return <AdminRow {...row} {...(circle && 'picture' in row && { picture })} actions={buttons} />;
}

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
