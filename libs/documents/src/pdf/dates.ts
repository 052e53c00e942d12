export { dayOf, momentOf, monthOf } from "@ronda/domain";
