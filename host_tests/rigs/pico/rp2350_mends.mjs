// Where rp2350js differs from the chip in ways that the box would notice.

const [SIO_OUT, SIO_ENABLE] = [0xd0000010, 0xd0000030];
const [SET, CLEAR, TOGGLE] = [0x08, 0x10, 0x18];
const IO_BANK = 0x40028;
const [RAISED, ENABLED, PENDING, REGISTERS] = [0x230, 0x248, 0x278, 6];

/** Runs the instruction at `pc`, and returns its cycles. */
export function execute(chip, core, pc) {
  const first = chip.readUint16(pc);
  if (first < 0xe8c0 || first > 0xedff) return core.executeInstruction();
  const second = chip.readUint16(pc + 2);
  if ((first & 0xff20) === 0xed00 && (second & 0xf00) === 0xb00 && !core.regs.itState) {
    moveDouble(chip, core.regs, first, second);
    return 2;
  }
  if (first >> 4 === 0xec4) drivePins(chip, core.regs.r, first, second);
  // An exclusive store, as in every lock of the SDK, is an event: the next WFE does not wait.
  if (first >> 4 === 0xe8c && (second & 0xf0) === 0x40) core.eventRegistered = true;
  return core.executeInstruction();
}

/** VLDR and VSTR of 64 bits, of which rp2350js moves 32. The SDK cancels an alarm with them. */
function moveDouble(chip, regs, first, second) {
  const halves = new Uint32Array(regs.s.buffer, 8 * (second >> 12), 2);
  regs.pc += 4;
  const base = (first & 15) === 15 ? regs.pc & ~3 : regs.r[first & 15];
  const address = base + (first & 0x80 ? 4 : -4) * (second & 0xff);
  for (const half of [0, 1]) {
    if (first & 0x10) halves[half] = chip.readUint32(address + 4 * half);
    else chip.writeUint32(address + 4 * half, halves[half]);
  }
}

/** MCRR, by which the SDK sets the level (c0) or the direction (c4) of pins, is passed over. */
function drivePins(chip, registers, first, second) {
  if (second & 0xf00) return; // another coprocessor's
  const [low, high] = [registers[second >> 12], registers[first & 15]];
  const base = second & 4 ? SIO_ENABLE : SIO_OUT;
  const operation = (second >> 4) & 15;
  if (operation === 4) chip.writeUint32(base + (high & 1 ? SET : CLEAR), 1 << low);
  else chip.writeUint32(base + [0, TOGGLE, SET, CLEAR][operation], low);
}

/** An interrupt ends a wait even while interrupts are held off. */
export function isCalled(core) {
  const { nvicPending, nvicEnabled } = core.ppb();
  return nvicPending.some((bits, bank) => bits & nvicEnabled[bank]);
}

/** The registers of the pins' interrupts, which have four bits for each pin. */
export function mendPinInterrupts(chip) {
  const bank = chip.peripherals[IO_BANK];
  const [read, write] = [bank.readUint32.bind(bank), bank.writeUint32.bind(bank)];
  const pinsAt = (offset, start) => {
    const number = (offset - start) / 4;
    return number >= 0 && number < REGISTERS ? chip.gpio.slice(8 * number, 8 * number + 8) : null;
  };
  const shown = [
    [RAISED, (pin) => pin.irqStatus],
    [ENABLED, (pin) => pin.irqEnableMask],
    [PENDING, (pin) => pin.irqStatus & pin.irqEnableMask],
  ];
  bank.readUint32 = (offset) => {
    for (const [start, bitsOf] of shown) {
      const pins = pinsAt(offset, start);
      if (pins) return pins.reduce((all, pin, n) => all | (bitsOf(pin) << (4 * n)), 0) >>> 0;
    }
    return read(offset);
  };
  bank.writeUint32 = (offset, value) => {
    const [raised, enabled] = [pinsAt(offset, RAISED), pinsAt(offset, ENABLED)];
    if (!raised && !enabled) write(offset, value);
    for (const [n, pin] of (raised ?? enabled ?? []).entries()) {
      if (raised) pin.updateIRQValue((bank.rawWriteValue >> (4 * n)) & 15);
      else pin.irqEnableMask = (value >> (4 * n)) & 15;
    }
    chip.updateIOInterrupt();
  };
}
