//! Carries values between Rust and JavaScript, in the shapes that they have as JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// Gives a class with a `tape` and a `soft_drop_guard` the methods that both falling games share.
#[macro_export]
macro_rules! tape_methods {
    ($class:ident) => {
        #[wasm_bindgen]
        impl $class {
            /// A replay, at its start. Throws, saying why, if it cannot be read.
            pub fn open(bytes: &[u8]) -> Result<$class, JsError> {
                let class: $class =
                    Tape::open(plummet_replay::Recording::from_bytes(bytes)?).into();
                match class.tape.game().meter() {
                    Some(_) => Err(JsError::new("this is one board of a match, and not a game")),
                    None => Ok(class),
                }
            }

            /// The game so far as a replay file. Throws if it is past the limits of one.
            pub fn record(&self) -> Result<Vec<u8>, JsError> {
                Ok(self.tape.recording().to_bytes()?)
            }

            #[wasm_bindgen(js_name = advanceTo)]
            pub fn advance_to(&mut self, millis: u32) {
                self.soft_drop_guard.advance_to(&mut self.tape, millis);
            }

            #[wasm_bindgen(js_name = guardSoftDrop)]
            pub fn guard_soft_drop(&mut self, is_on: bool) {
                self.soft_drop_guard.is_on = is_on;
            }

            /// In a replay, this replaces all that came after the present moment.
            pub fn apply(
                &mut self,
                #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
            ) -> Result<(), JsValue> {
                self.soft_drop_guard.apply(&mut self.tape, $crate::from_js(input)?);
                Ok(())
            }

            pub fn seek(&mut self, millis: u32) {
                self.tape.seek(millis);
            }

            /// Makes seeking quick, and returns the moments at which pieces land.
            pub fn index(&mut self) -> Vec<u32> {
                self.tape.index()
            }

            pub fn seed(&self) -> u64 {
                self.tape.replay().seed
            }

            pub fn now(&self) -> u32 {
                self.tape.now_ms()
            }

            pub fn duration(&self) -> u32 {
                self.tape.replay().duration_ms
            }

            #[wasm_bindgen(js_name = isOver)]
            pub fn is_over(&self) -> bool {
                self.tape.game().ending().is_some()
            }

            #[wasm_bindgen(unchecked_return_type = "Measure | null")]
            pub fn result(&self) -> Result<JsValue, JsValue> {
                $crate::to_js(&plummet_replay::Recordable::result(self.tape.game()))
            }

            pub fn checksum(&self) -> u64 {
                plummet_replay::Simulation::checksum(self.tape.game())
            }
        }
    };
}
