//! Puts the icon and the manifest in the Windows executable.

fn main() {
    println!("cargo::rerun-if-changed=packaging/icon.ico");
    println!("cargo::rerun-if-changed=packaging/snake.manifest");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon("packaging/icon.ico").set("ProductName", "Pixel Snake");
        resources.set_manifest_file("packaging/snake.manifest");
        // A type check from another system has no resource compiler, and needs none.
        if let Err(error) = resources.set("FileDescription", "Pixel Snake").compile() {
            println!("cargo::warning=snake.exe will have no icon: {error}");
        }
    }
}
