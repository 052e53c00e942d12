export {
  countDays,
  daysOf,
  formatDayRange,
  lastDays,
  limitDayRange,
  parseDayRange,
  spanFilters,
  timesOf,
  type DayRange,
} from "./day-range";
export * from "./date-filter";
export * from "./filter";
export * from "./filter-controls";
export * from "./options-of";
export * from "./search-field";
