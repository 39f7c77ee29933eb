//! What kernels keep from one search to the next.

use std::any::Any;

/// Each kernel's working memory, found by its type. It is made on first use, so that a new solver costs nothing.
#[derive(Default)]
pub(crate) struct Scratch(Vec<Box<dyn Any + Send + Sync>>);

impl Scratch {
    pub fn get<T: Any + Default + Send + Sync>(&mut self) -> &mut T {
        if !self.0.iter().any(|memory| memory.is::<T>()) {
            self.0.push(Box::new(T::default()));
        }
        self.0.iter_mut().find_map(|memory| memory.downcast_mut()).expect("it has just been put there")
    }
}
