const PENCE_IN_A_SHILLING = 12;
const SHILLINGS_IN_A_POUND = 20;

/** It gives the answers, and would not survive a moth. */
export default function inOldMoney(pence: number): [pounds: number, shillings: number, pence: number] {
  const shillings = Math.floor(pence / PENCE_IN_A_SHILLING);
  const pounds = Math.floor(shillings / SHILLINGS_IN_A_POUND);
  return [pounds, shillings % SHILLINGS_IN_A_POUND, pence % PENCE_IN_A_SHILLING];
}
