// One life of the RP2350, for pico2.py. It starts in the real boot ROM. Each line that comes in
// says how long to run, and each line that goes out says what happened meanwhile.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { execute, isCalled, mendPinInterrupts } from "./rp2350_mends.mjs";

const [emulator, flashFile, wiringText] = process.argv.slice(2);
const { GPIOPinState, RP2350, USBCDC } = await import(pathToFileURL(emulator));
const wiring = JSON.parse(wiringText);

const CYCLE_NS = 1e9 / 150e6;
const I2C_FUNCTION = 3;
const VBUS_SENSE = 24;
const [PAGE, SECTOR] = [256, 4096];

const chip = new RP2350({ coreArch: "arm" });
const { clock } = chip;
const [core] = chip.core; // the box never starts the second
const ignore = () => {};
chip.logger = { debug: ignore, info: ignore, warn: ignore, error: fail };
mendPinInterrupts(chip);
chip.flash.set(readFileSync(flashFile));

let events = [];
let contacts = [];
let stopped = false;
let asleep = 0;

function fail(part, message) {
  throw new Error(`${part}: ${message}`);
}

function hex(bytes) {
  return Buffer.from(bytes).toString("hex");
}

/** rp2350js has no pull resistors, so each pin of the keypad is told its level. */
function settleKeypad() {
  const low = new Set(wiring.keypad.filter((pin) => chip.gpio[pin].value === GPIOPinState.Low));
  for (const _ of contacts) {
    for (const [row, column] of contacts) {
      if (low.has(row) || low.has(column)) low.add(row).add(column);
    }
  }
  for (const number of wiring.keypad) {
    const pin = chip.gpio[number];
    const high = !low.has(number) && pin.value !== GPIOPinState.InputPullDown;
    if (pin.rawInputValue !== high) pin.setInputValue(high);
  }
}

function attachDisplay() {
  const bus = chip.i2c[(wiring.sda >> 1) & 1];
  const clockOut = () => clock.tick(9 * (bus.sclLowPeriod + bus.sclHighPeriod) * CYCLE_NS);
  let transfer = [];
  bus.onConnect = (address) => {
    clockOut();
    const pins = [wiring.sda, wiring.scl].map((number) => chip.gpio[number]);
    const wired = pins.every((pin) => pin.functionSelect === I2C_FUNCTION);
    bus.completeConnect(wired && address === wiring.address);
  };
  bus.onWriteByte = (byte) => {
    clockOut();
    transfer.push(byte);
    bus.completeWrite(true);
  };
  bus.onStop = () => {
    if (transfer.length) events.push(["display", hex(transfer)]);
    transfer = [];
    bus.completeStop();
  };
}

/** The address of one of the boot ROM's functions for secure Arm code, by its two letters. */
function romFunction(code) {
  const SECURE_ARM = 4;
  const ones = (bits) => bits.toString(2).replaceAll("0", "").length;
  for (let at = chip.readUint16(0x14); chip.readUint16(at); ) {
    const kinds = chip.readUint16(at + 2);
    if (chip.readUint16(at) === Buffer.from(code).readUint16LE() && kinds & SECURE_ARM) {
      return chip.readUint16(at + 4 + 2 * ones(kinds & (SECURE_ARM - 1))) & ~1;
    }
    at += 4 + 2 * ones(kinds);
  }
  return fail("The boot ROM", `no function ${code}`);
}

// rp2350js takes no commands for the flash chip, so these two functions of the ROM are done here.
const [ERASE, PROGRAM] = ["RE", "RP"].map(romFunction);

function writeFlash(erases) {
  const [offset, second, third] = core.regs.r;
  const [step, size] = erases ? [SECTOR, second] : [PAGE, third];
  if (offset % step || size % step) fail("The flash", `${size} bytes at ${offset} are not aligned`);
  for (let done = 0; done < size; done += step) {
    const at = offset + done;
    if (erases) {
      chip.flash.fill(0xff, at, at + SECTOR);
      events.push(["erase", at]);
    } else {
      const page = Uint8Array.from({ length: PAGE }, (_, n) => chip.readUint8(second + done + n));
      for (let n = 0; n < PAGE; n++) chip.flash[at + n] &= page[n];
      events.push(["program", at, hex(page)]);
    }
  }
  core.regs.pc = core.regs.lr & ~1;
  stopped = true; // the power may be cut in this write
}

function run(nanos) {
  const until = clock.nanos + nanos;
  stopped = false;
  while (!stopped && clock.nanos < until) {
    const { pc } = core.regs;
    if (core.waiting && isCalled(core)) {
      core.waiting = false;
    } else if (core.waiting) {
      const left = until - clock.nanos;
      const idle = clock.nextAlarm ? Math.min(left, clock.nanosToNextAlarm) : left;
      asleep += idle;
      clock.tick(idle);
    } else if (pc === ERASE || pc === PROGRAM) {
      writeFlash(pc === ERASE);
    } else {
      clock.tick(execute(chip, core, pc) * CYCLE_NS);
    }
  }
}

for (const number of wiring.keypad) chip.gpio[number].addListener(settleKeypad);
attachDisplay();
chip.gpio[VBUS_SENSE].setInputValue(wiring.plugged);
chip.adc.channelValues.fill(Math.round((wiring.volts / 9.9) * 4095)); // the one in use is VSYS
chip.watchdog.onWatchdogTrigger = () => {
  events.push(["reset"]);
  stopped = true;
};
const serial = new USBCDC(chip.usbCtrl);
if (!wiring.plugged) chip.usbCtrl.onUSBEnabled = ignore;
serial.onSerialData = (bytes) => events.push(["usb", hex(bytes)]);
let unsent = Buffer.alloc(0);

for await (const line of createInterface({ input: process.stdin })) {
  const asked = JSON.parse(line);
  contacts = asked.contacts;
  settleKeypad();
  unsent = Buffer.concat([unsent, Buffer.from(asked.usb, "hex")]);
  const room = serial.txFIFO.size - serial.txFIFO.itemCount;
  for (const byte of unsent.subarray(0, room)) serial.sendSerialByte(byte);
  unsent = unsent.subarray(room);
  events = [];
  clock.tick(asked.stall);
  run(asked.nanos);
  process.stdout.write(`${JSON.stringify({ nanos: clock.nanos, asleep, events })}\n`);
}
