/* Answers a polling loop without calling Python, for as long as the register cannot change. */
#include "monitor.h"

uint64_t bus_read(void *engine, uint64_t offset, unsigned size, relay *bus)
{
    (void)engine;
    uint32_t address = bus->start + (uint32_t)offset;
    if (address != bus->held_address || size != bus->held_size || bus->run->cycles >= bus->held_until) {
        bus->held_until = 0;
        bus->held_value = bus->read(address, size); /* may set held_until */
        bus->held_address = address;
        bus->held_size = size;
    }
    return bus->held_value;
}

void bus_write(void *engine, uint64_t offset, unsigned size, uint64_t value, relay *bus)
{
    (void)engine;
    bus->held_until = 0;
    bus->write(bus->start + (uint32_t)offset, size, (uint32_t)value);
}
