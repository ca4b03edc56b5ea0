//! A computer's runner, with its type hidden, because a class that wasm exports cannot be generic.

use crate::{
    driver::{ComputerDriver, Devices},
    pen::Glass,
    scope::path_of_beam,
    tape::{TapeDevice, TapeWindow},
};
use afterglow_console::Console;
use afterglow_devices::{
    computer::{Computer, Input},
    paper::Paper,
    scope::Point,
    word::Word,
};
use afterglow_machine::Refusal;
use afterglow_web_host::{AnyRunner, Runner};

/// The browser's devices, together with the scope that some of them work on.
pub struct DevicesAndGlass<'a> {
    pub devices: &'a mut Devices,
    pub glass: Glass<'a>,
}

/// What the [`Computer`](crate::Computer) class asks of either computer.
pub trait AnyComputer: AnyRunner {
    fn devices_and_glass(&mut self) -> DevicesAndGlass<'_>;
    fn word(&self, place: &str) -> Option<Word>;
    fn fetch(&self, address: Word) -> Option<Word>;
    fn holds(&self, condition: &str) -> bool;
    fn pen_tip(&self) -> Option<Point>;
    fn beam(&self, points: usize) -> Vec<f32>;
    fn paper(&self) -> &Paper;
    fn tape(&self, device: TapeDevice) -> TapeWindow<'_>;
    fn flip(&mut self, register: String, mask: Word) -> Result<(), Refusal>;
    fn type_text(&mut self, text: &str) -> Result<(), Refusal>;
    fn mount(&mut self, lines: &[u8]) -> Result<(), Refusal>;
}

impl dyn AnyComputer {
    pub fn devices(&mut self) -> &mut Devices {
        self.devices_and_glass().devices
    }
}

impl<C: Computer + 'static> AnyComputer for Runner<ComputerDriver<C>> {
    fn devices_and_glass(&mut self) -> DevicesAndGlass<'_> {
        let now = self.now();
        let (hand, phosphor) = self.console.hand_and_phosphor();
        let glass = Glass {
            now,
            hand,
            phosphor,
        };
        let devices = &mut self.driver.devices;
        DevicesAndGlass { devices, glass }
    }

    fn word(&self, place: &str) -> Option<Word> {
        self.console.word(place)
    }

    fn fetch(&self, address: Word) -> Option<Word> {
        self.console.machine().fetch(address).ok()
    }

    fn holds(&self, condition: &str) -> bool {
        self.console.holds(condition)
    }

    fn pen_tip(&self) -> Option<Point> {
        self.console.machine().peripherals().pen()
    }

    fn beam(&self, points: usize) -> Vec<f32> {
        path_of_beam(&self.console.flashes, points, C::TUBE, self.now())
    }

    fn paper(&self) -> &Paper {
        &self.console.paper
    }

    fn tape(&self, device: TapeDevice) -> TapeWindow<'_> {
        let reader = &self.console.machine().peripherals().reader;
        let punched = &self.console.punched;
        let channels = C::TAPE_CHANNELS;
        match device {
            TapeDevice::Reader => TapeWindow::new(reader.lines(), reader.position(), channels),
            TapeDevice::Punch => TapeWindow::new(punched, punched.len(), channels),
        }
    }

    fn flip(&mut self, register: String, mask: Word) -> Result<(), Refusal> {
        self.take_over_replay();
        let word = self.console.machine().examine(&register)? ^ mask;
        self.console.input(Input::Deposit {
            name: register,
            word,
        })
    }

    fn type_text(&mut self, text: &str) -> Result<(), Refusal> {
        self.take_over_replay();
        self.console.type_text(text)
    }

    fn mount(&mut self, lines: &[u8]) -> Result<(), Refusal> {
        self.console.mount(lines)
    }
}
