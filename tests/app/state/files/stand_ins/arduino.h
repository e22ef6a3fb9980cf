// Stand-ins for Adafruit_GFX, U8g2 and FastLED on an AVR. Each has its library's signatures and reads memory
// as its library does, so an array that is in the wrong memory or the wrong order draws the wrong picture.
#pragma once

#include <avr/interrupt.h>
#include <avr/pgmspace.h>
#include <avr/sleep.h>
#include <stdint.h>

static uint16_t screen[16];

inline void light(int x, int y) { screen[y] |= 0x8000U >> x; }

inline void print(char letter) {
  UCSR0B = _BV(TXEN0);
  loop_until_bit_is_set(UCSR0A, UDRE0);
  UDR0 = letter;
}

inline void print_hex(uint32_t value, int digits) {
  while (digits-- > 0) print("0123456789abcdef"[value >> 4 * digits & 15]);
}

/// Prints the screen as 64 hex digits in angle brackets, and clears it.
inline void print_screen() {
  print('<');
  for (uint16_t& row : screen) {
    print_hex(row, 4);
    row = 0;
  }
  print('>');
  print('\n');
}

/// The simulator ends when the processor sleeps with no way to wake.
inline void halt() {
  cli();
  sleep_mode();
}

/// It reads a constant bitmap from flash, and has another drawBitmap() for one in RAM.
struct Gfx {
  void drawBitmap(int16_t x, int16_t y, const uint8_t bitmap[], int16_t w, int16_t h, uint16_t colour) {
    for (int at = 0; at < w * h; ++at) {
      if (colour != 0 && (pgm_read_byte(bitmap + at / 8) & 0x80 >> at % 8)) light(x + at % w, y + at / w);
    }
  }
  void drawBitmap(int16_t x, int16_t y, uint8_t* bitmap, int16_t w, int16_t h, uint16_t colour) = delete;
};
static Gfx display;

struct U8g2 {
  void drawXBMP(uint8_t x, uint8_t y, uint8_t w, uint8_t h, const uint8_t* bitmap) {
    for (int at = 0; at < w * h; ++at) {
      if (pgm_read_byte(bitmap + at / 8) & 1 << at % 8) light(x + at % w, y + at / w);
    }
  }
};
static U8g2 u8g2;

struct CRGB {
  CRGB() = default;
  CRGB(uint32_t code) : r(code >> 16), g(code >> 8), b(code) {}
  uint8_t r, g, b;
};
static CRGB leds[256];

/// The strip starts at the bottom left, goes up the first column and comes down the second. It shows only the
/// colour #ff4060.
struct Strip {
  void show() {
    for (int led = 0; led < 256; ++led) {
      const int x = led / 16;
      if (leds[led].r == 0xff && leds[led].g == 0x40 && leds[led].b == 0x60)
        light(x, x % 2 ? led % 16 : 15 - led % 16);
    }
  }
};
static Strip FastLED;
