// Serial collects its text, which main prints on QEMU and a test reads from memory on the simulator.
#include "Arduino.h"
extern "C" {
#include "runtime.h"
}

SerialPort Serial;
char serial_text[1024];
static size_t serial_len;

void SerialPort::print(char letter) { serial_text[serial_len++] = letter; }

void SerialPort::print(const char *text)
{
    while (*text)
        print(*text++);
}

void SerialPort::println(const char *text)
{
    print(text);
    print('\n');
}

void SerialPort::println(unsigned long number)
{
    char digits[12] = {0}, *first = digits + 11;
    do
        *--first = '0' + number % 10;
    while (number /= 10);
    println(first);
}

// Any count that rises with time will do.
uint32_t micros() { return interrupt_count; }

void delayMicroseconds(unsigned microseconds)
{
    for (volatile unsigned left = microseconds; left; left = left - 1) {
    }
}

int main()
{
    start_interrupts();
    setup();
    loop();
    print(serial_text);
    return 0;
}
