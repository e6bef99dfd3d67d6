/** One month of the mosque's own times, such as `2027-02`. */
export interface TimetableMonth {
  month: string;
  times: string[];
}
