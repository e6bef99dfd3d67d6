// Text that another app shares reaches the worker as a POST, and the paste screen then asks the worker for it.

/** The manifest's `share_target`. */
export const SHARE_ADDRESS = '/admin/money/share';
export const AFTER_SHARING = '/admin/money/paste?from=share';
export const TAKE_SHARED_TEXT = 'TAKE_SHARED_TEXT';
