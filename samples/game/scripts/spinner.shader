models/weapons2/spinner/w_body
{
	{
		map models/weapons2/spinner/w_body.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/weapons2/spinner/w_body_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/weapons2/spinner/w_barrels
{
	{
		map models/weapons2/spinner/w_barrels.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
}

models/weapons2/spinner/w_flash
{
	cull none
	{
		map models/weapons2/spinner/w_flash.jpg
		blendFunc add
		rgbGen identity
	}
}
