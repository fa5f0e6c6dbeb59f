// As much of Arduino's interface as the examples use.
#pragma once
#include <stddef.h>
#include <stdint.h>

struct SerialPort {
    void begin(unsigned long) {}
    explicit operator bool() const { return true; }
    void print(char letter);
    void print(const char *text);
    void println(const char *text);
    void println(unsigned long number);
};
extern SerialPort Serial;

uint32_t micros();
void delayMicroseconds(unsigned microseconds);

extern "C" void setup();
extern "C" void loop();
